# One dose pays for one spell slot of its level.
- { name: Smidgen of Glimmer, use: glimmer, level: 1, cost: 13 gp }
- { name: Sprinkle of Glimmer, use: glimmer, level: 2, cost: 26 gp }
- { name: Pinch of Glimmer, use: glimmer, level: 3, cost: 52 gp }
- { name: Dash of Glimmer, use: glimmer, level: 4, cost: 104 gp }
- { name: Ampoule of Glimmer, use: glimmer, level: 5, cost: 208 gp }
- { name: Vial of Glimmer, use: glimmer, level: 6, cost: 416 gp }
- { name: Small Bottle of Glimmer, use: glimmer, level: 7, cost: 832 gp }
- { name: Flask of Glimmer, use: glimmer, level: 8, cost: 1664 gp }
- { name: Large Bottle of Glimmer, use: glimmer, level: 9, cost: 3328 gp }
