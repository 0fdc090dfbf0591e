length: 12
