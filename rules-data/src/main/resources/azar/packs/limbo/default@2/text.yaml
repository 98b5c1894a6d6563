# Lengths are in characters as a reader sees them.
longestSent: 400
longestKept: 120
shortest: 2
shortestName: 3
longestName: 16
longestRun: 3
capitals: 8 # with more, and no lower-case letter, a text is lower-cased
codePoints: 16 # in one character

endings: [com, net, org, io, gg, xyz, ly, tv, ru, info, biz, app, dev,
  es, me, co, eu, uk, fr, mx, ar, cl, br, cn, shop, store, online, site, link, club]
ipAddresses: true # whether an address such as 203.0.113.7 counts as a link

# A start only: a live game needs a list of its own. Whole words, in any case, with any accents.
blacklist: [culo, coño, mierda, puta, gilipollas, fuck, shit, cunt, scam, viagra]
