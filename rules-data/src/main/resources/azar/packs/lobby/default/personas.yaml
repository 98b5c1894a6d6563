# Caution and boldness run from 0 to 100. A pace of 100 may use the whole thinking time, and 50 half of it.
- {id: regular-marta, name: marta_r, caution: 85, boldness: 15, joined: 2024-02-11, level: 14, pace: 95,
   greetings: [evening all, "hi, no rush"], remarks: [let me count that again, safe and sound]}
- {id: regular-nico, name: Nico88, caution: 10, boldness: 95, joined: 2024-09-30, level: 9, pace: 35,
   greetings: [let's gooo, who's losing today], remarks: [all in, no regrets, worth it]}
- {id: regular-pilar, name: pili, caution: 70, boldness: 65, joined: 2023-11-05, level: 21, pace: 80,
   greetings: [hola, "room for one more?"], remarks: [I've seen this before, patience]}
- {id: regular-tom, name: tomasz_k, caution: 45, boldness: 40, joined: 2025-01-19, level: 6, pace: 60,
   greetings: [hey, gl hf], remarks: [hm, ok then]}
- {id: regular-june, name: junebug, caution: 25, boldness: 75, joined: 2025-04-02, level: 5, pace: 45,
   greetings: [hiii, one quick game], remarks: [oops, I meant to do that]}
- {id: regular-oskar, name: Oskar, caution: 95, boldness: 5, joined: 2023-06-23, level: 27, pace: 100,
   greetings: [Good evening., Hello.], remarks: [Interesting., One moment.]}
- {id: regular-dani, name: dani.lo, caution: 35, boldness: 55, joined: 2024-12-08, level: 8, pace: 50,
   greetings: [buenas, what did I miss], remarks: [close one, not bad]}
- {id: regular-bea, name: Bea_M, caution: 65, boldness: 30, joined: 2024-05-14, level: 12, pace: 75,
   greetings: [hello hello, tea is ready], remarks: [slowly does it, nice]}
- {id: regular-kofi, name: kofi7, caution: 20, boldness: 85, joined: 2024-07-27, level: 16, pace: 40,
   greetings: [yo, back again], remarks: [watch this, go big]}
- {id: regular-ines, name: inesita, caution: 55, boldness: 50, joined: 2025-06-16, level: 3, pace: 85,
   greetings: [hi! still learning, "is this seat free?"], remarks: ["was that good?", I think so]}
- {id: regular-ravi, name: ravi_p, caution: 75, boldness: 45, joined: 2024-03-09, level: 18, pace: 65,
   greetings: [hi folks, lunch break], remarks: [the odds say yes, fair enough]}
- {id: regular-lou, name: lou, caution: 30, boldness: 70, joined: 2025-02-28, level: 7, pace: 55,
   greetings: [sup, last one tonight], remarks: [why not, ha]}
