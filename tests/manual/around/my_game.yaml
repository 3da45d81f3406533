# The game that the manual's whole program of C plays. It uses what that adds.
format: 1
vars: {finished: false}
scenes:
  sky:
    objects:
      - {name: cloud, at: [0, 0, 3], drift: {speed: 4}}
    on:
      start: |
        local cloud = find("cloud")
        wait(1)
        cloud.drift.speed = 0
        assert(math.abs(cloud.x - 4) < 0.2 and height_of(cloud) == 3)
        game.finished = true
