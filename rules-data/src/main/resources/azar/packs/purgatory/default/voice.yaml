warnEvery: 5 # turns between warnings
start:
  - You have killed a king. Did you think nobody would come to collect?
  - The others have gone ahead. I kept this board for you.
  - Every game ends with me. Yours merely ends sooner.
warning:
  - Listen. That is the floor, forgetting you.
  - There is less of the world than there was a moment ago.
  - Run, by all means. I own every square you have left.
victory:
  - So. I had wondered what it was like.
  - Go, then. I can wait longer than you can win.
  - Well played. Keep the years; I will know where to find them.
defeat:
  - There. That was not so hard, was it?
  - Set up the pieces. We have all the time there is.
  - You lasted longer than the king did.
