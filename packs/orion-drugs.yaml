# Made up to show how a drug is built. The campaign's own drugs are not known.
- name: Redleaf (sample)
  description: A sample drug, not from the campaign. Chewed, it sharpens the eyes and the reflexes.
  use: drug
  dc: 10
  hours: 1
  modifiers: [[advantage, perception], [bonus, initiative, "2"]]
- name: Ironsap (sample)
  description: A sample drug, not from the campaign. Swallowed, it dulls pain and steadies the nerves.
  use: drug
  dc: 14
  hours: 4
  modifiers: [[advantage, con-save], [bonus, wis-save, 1d4]]
