format: 1
game: versioned
name: default
version: 2
goal: 20
