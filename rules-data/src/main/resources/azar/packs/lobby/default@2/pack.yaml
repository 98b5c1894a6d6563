# The lobby: how soon regulars sit down, how long they think, and what a match earns.
format: 1
game: lobby
name: default
version: 2

labelRegulars: false # whether the waiting room shows who is one

leastSeats: 2
mostSeats: 13

seatDelay: {leastSeconds: 20, mostSeconds: 240}
lastSeatDelay: {leastSeconds: 180, mostSeconds: 480} # leaves room for a human
quietSeconds: 180 # a full room starts after this long with no join, leave or human chat
thinking: {leastSeconds: 1, mostSeconds: 6}
longestMatch: 5000 # steps; some games can loop

# A human's time for each action. Then: bot, first-legal or forfeit. After so many stand-ins in a row, a forfeit.
turnClock: {seconds: 90, onTimeout: bot, mostStandIns: 3}

chat: {longestLine: 200, greetPercent: 40, remarkPercent: 4}
experience: {win: 30, played: 10, perLevel: 100, regularAwardsPerDay: 1}

# The first style that fits the persona and names a bot of the game's. With none, one of the searches below.
styles:
  - {decision: bid, boldness: 60, bots: [bold]}
  - {caution: 60, bots: [cautious]}
  - {boldness: 60, bots: [bold]}

# A regular's care, from 0 to 100, is the mean of its caution and its experience.
temperaments:
  veteranLevel: 25 # the level at which experience reaches 100
  mistakePercent: {careless: 12, careful: 0}
  # The first that can play the game, with this share of its usual budget. With none, the game's default bot.
  searches:
    - {bot: search, budgetPercent: {careless: 5, careful: 100}}
    - {bot: mcts, budgetPercent: {careless: 5, careful: 20}}
