# They sign on in this order.
recruits:
  wren: {name: Wren, art: 👩🏽‍🦱, playbook: scout, placing: ATK DEF VIT}
  osric: {name: Osric, art: 🧔, playbook: porter, placing: DEF VIT ATK}
  hedda: {name: Hedda, art: 👵, playbook: herbalist, placing: VIT ATK DEF}
  jago: {name: Jago, art: 👨🏿‍🦱, playbook: duellist, placing: ATK VIT DEF}
  pim: {name: Pim, art: 🧑🏻‍🦰, playbook: magpie, placing: VIT DEF ATK}
  sunniva: {name: Sunniva, art: 👱🏼‍♀️, playbook: porter, placing: DEF ATK VIT}
  idris: {name: Idris, art: 👳🏾‍♂️, playbook: scout, placing: VIT ATK DEF}
  marisol: {name: Marisol, art: 👩🏽, playbook: duellist, placing: ATK DEF VIT}
  old-tam: {name: Old Tam, art: 👴🏾, playbook: herbalist, placing: DEF VIT ATK}
  noor: {name: Noor, art: 🧕🏽, playbook: magpie, placing: ATK VIT DEF}
  bertil: {name: Bertil, art: 👨🏼‍🦲, playbook: duellist, placing: DEF ATK VIT}
  yuna: {name: Yuna, art: 👩🏻, playbook: scout, placing: VIT DEF ATK}
