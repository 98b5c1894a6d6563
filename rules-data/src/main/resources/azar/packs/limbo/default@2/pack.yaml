# Limbo and its Coliseum. The creature fight reads fight.yaml, types.csv, moves.csv and species.csv.
format: 1
game: limbo
name: default
version: 2

circles: 9
partySize: 6
activeSeconds: 600 # how long a request keeps a player in the summary
recentDeathSeconds: 3600
sessionDays: 30

nodes: {echo: 7, soul: 6, soulWithShovel: 12, coliseum: 5, host: 82}

echoReach: 1 # circles, either way
echoRoll: 999 # each candidate scores (thanks + 1) x a roll from 0 to this
soulReach: 2
restReward: 25

leaderboardDefault: 50
leaderboardMost: 100

queue:
  fromCircle: 2
  reach: 1
  levels: 5 # mean levels may differ by this much,
  percent: 20 # or by this share of the higher
  turnSeconds: 30
  promptOnSignIn: true # a player who signs in during a fight is asked again
  spectreSeconds: 40
  spectreReach: 2
  spectreTeam: 2
  pay: 60
  spectrePay: 30

perMinute: {requests: 120, thanks: 20, epitaphs: 5, queue: 6}
