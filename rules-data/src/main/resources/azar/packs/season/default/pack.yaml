# Seasons. Changing epoch or days on a live game renumbers every season, past ones too.
format: 1
game: season
name: default
version: 1

epoch: 2026-01-01 # season 1 begins at midnight UTC
days: 45
graceSeconds: 300 # for scores under way at the end; keep it well above the servers' clock error
places: 100
prizes: [10000, 5000, 2500, 1000, 1000, 500, 500, 500, 500, 500] # coins, by place, on each board
