format: 1
game: salvage
name: default
version: 1

wrecks: 5 # auctions in a match
purse: 12 # coins that each seat starts with
richest: 10 # a wreck is worth from 0 to this many coins
divePrice: 1 # what it costs to learn a wreck's worth before bidding
