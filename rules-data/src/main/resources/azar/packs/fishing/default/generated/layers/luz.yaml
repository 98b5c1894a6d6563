# Made by azar pack generate. Edit sources/, or override an entry in authored/.
- id: "luz-mended"
  conversation: "luz"
  when: "done:the-birthday-pearl"
  scenes:
  - id: "start"
    lines:
    - "Luz: He's teaching the boy knots. They're both terrible. I've never been so happy about rope."
    choices:
    - id: "leave"
      text: "I'm glad."
      to: "end"
    - id: "thanks"
      text: "Is there anything I can do?"
      to: "thanks"
      once: true
  - id: "thanks"
    lines:
    - "Luz: You can take these and not argue."
    effects:
    - "give 10 squid"
