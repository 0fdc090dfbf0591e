goal: 30
