format: 1
game: purgatory
name: golden
version: 1
extends: default
