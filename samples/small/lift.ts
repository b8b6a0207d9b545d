-- A lift between two floors. It can jam on the way up, and then stays there.
states: [ground.open, ground.shut, rising, top.shut, top.open, jammed]
actions: [close, open, move, jam]
transitions: [
  (ground.open, close, ground.shut),
  (ground.shut, open, ground.open),
  (ground.shut, move, rising),
  (rising, move, top.shut),
  (rising, jam, jammed),
  (top.shut, open, top.open),
  (top.shut, move, ground.shut),
  (top.open, close, top.shut)]
initial: [ground.open]
propositions: [between]
labels: [(rising, between), (jammed, between)]
