game: batteries
id: parts
name: The parts bin
library: yes
