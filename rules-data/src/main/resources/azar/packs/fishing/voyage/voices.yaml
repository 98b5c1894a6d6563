# Word timings in milliseconds. These are paced by the words' lengths, as no recording is shipped.
- id: marta-greeting
  line: You'll be Inés's grandchild. You have her way of standing in the rain.
  starts: [0, 320, 460, 880, 1800, 1980, 2200, 2380, 2600, 2740, 3200, 3340, 3480]
  end: 3900
- id: marta-fed
  line: He's had two and is sitting on the third. Now we can talk about finding her.
  starts: [0, 240, 440, 700, 880, 1020, 1420, 1560, 1700, 2400, 2600, 2740, 2920, 3180, 3480, 3880]
  end: 4150
