game: ten-rounds
id: basics
name: Rules, regions and rosters
blurb: The numbers, tables, creatures, loot and playbooks that every map shares.
library: true
