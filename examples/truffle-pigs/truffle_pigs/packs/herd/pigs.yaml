pigs:
  - {name: Duchess, art: 🐷, text: Never muddy on purpose}
  - {name: Bristles, art: 🐗, text: "Says that he is wild, and goes home for tea"}
  - {name: Dumpling, art: 🐖, text: Thinks best while eating}
  - {name: Gerald, art: 🦡, text: Nobody has told him}
