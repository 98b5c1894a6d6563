# Made by azar pack generate. Edit sources/, or override an entry in authored/.
- id: "corin-sent-for"
  conversation: "corin"
  when: "active:ember-lamp"
  scenes:
  - id: "start"
    lines:
    - "You: Sefa says you can bring your wretched lens."
    - "Corin: She said \"wretched\"? She's seen it, then. She's been looking in at my window!"
    - "The jug does not survive the news."
