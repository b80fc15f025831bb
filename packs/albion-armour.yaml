# Albion's armour tables, which print no cost or weight, and the usual shield.

- { name: Traveller's Clothes, category: light, ac: 9 }
- { name: Leather, category: light, ac: 10 }
- { name: Gambeson, category: light, ac: 11, resist: [bludgeoning] }
- { name: Jackchains, category: light, ac: 12, noisy: true }
- { name: Chain Shirt, category: light, ac: 12, noisy: true, resist: [slashing] }

- { name: Chain Coat, category: medium, ac: 13, maxDex: 2, resist: [slashing] }
- { name: Lamellar, category: medium, ac: 14, maxDex: 2, noisy: true, resist: [piercing] }
- { name: Breastplate, category: medium, ac: 14, maxDex: 2, resist: [slashing] }
- { name: Brigandine, category: medium, ac: 15, maxDex: 2, resist: [piercing] }
- { name: Chain Mail, category: medium, ac: 15, maxDex: 2, noisy: true, resist: [slashing] }

- { name: Ring Mail, category: heavy, ac: 14, maxDex: 0, noisy: true, resist: [bludgeoning, slashing] }
- { name: Scale Mail, category: heavy, ac: 15, maxDex: 0, strength: 12, noisy: true, resist: [slashing, piercing] }
- { name: Splint, category: heavy, ac: 16, maxDex: 0, strength: 13, noisy: true, resist: [bludgeoning] }
- { name: Half-Plate, category: heavy, ac: 17, maxDex: 0, strength: 14, noisy: true, resist: [slashing, piercing] }
- { name: Plate, category: heavy, ac: 18, maxDex: 0, strength: 15, noisy: true, resist: [slashing, piercing] }

- { name: Shield, category: shield, ac: 2 }
