goal: 20
next: pantry
