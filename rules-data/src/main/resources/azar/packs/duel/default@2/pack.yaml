# The Salt Road: a bestiary that the astronomers of an oasis city drew from travellers' tales.
format: 1
game: duel
name: default
version: 2

limits: {life: 8000, deck: 40, hand: 5, zones: 5, copies: 3, stat: 9999, starBonus: 500, tableTotal: 2048}
types: [Dragon, Spellcaster, Zombie, Warrior, Beast-Warrior, Beast, Winged Beast, Fiend, Fairy, Insect,
        Dinosaur, Reptile, Fish, Sea Serpent, Machine, Thunder, Aqua, Pyro, Rock, Plant]
# Each star beats the next in its cycle.
stars:
  - [Mars, Jupiter, Saturn, Uranus, Pluto, Neptune]
  - [Mercury, Sun, Moon, Venus]
scoring: {base: 50, life: 2, deckOut: -40, exodia: 40}
# How many cards a starter deck takes from each table of starters.csv.
starterDraws: [16, 16, 4, 1, 1, 1, 1]
