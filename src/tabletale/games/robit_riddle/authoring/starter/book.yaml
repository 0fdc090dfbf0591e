book:
  title: Our book

pages:
  bedroom:
    title: Boing
    backdrop: room
    text: Something under the bed goes boing. Then it goes “Sorry.” Then it goes boing again.
    choices:
      - {text: Look under the bed, page: found}
  found:
    title: There You Are
    backdrop: room
    text: It is your robit, stuck in a spring. It has had the best night of its life.
    points: 21
