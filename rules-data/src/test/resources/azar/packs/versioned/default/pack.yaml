format: 1
game: versioned
name: default
version: 1
goal: 10
