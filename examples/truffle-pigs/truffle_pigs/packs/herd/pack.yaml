game: truffle-pigs
id: herd
name: The herd
library: yes
