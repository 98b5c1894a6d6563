# A quest can be taken and finished without a conversation, so Marta may know the player already.
- id: marta-acquainted
  conversation: marta
  when: active:feed-the-cat or done:feed-the-cat
  start: hub
