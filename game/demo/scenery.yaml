# The sky behind every scene, and the things that only stand there.
scenes:
  outdoors:
    camera: {lag: 0.15, offset: [0, -16]}
    palette: {ranges: [[116, 123], [124, 131]], speed: 8}
    objects:
      - {sprite: art/sky.png, parallax: 0, z: -5}
      - {name: sun, sprite: art/sun.png, at: [55, 124], parallax: 0, brightness: 1.3, z: -4}
      - {name: moon, sprite: art/moon.png, at: [400, 44], parallax: 0, brightness: 2.2, opacity: 0, z: -4}
      - {sprite: art/far_isles.png, at: [0, 20], parallax: [0.04, 0.02], repeats: x, z: -3}
      - {sprite: art/far_clouds.png, at: [0, 150], parallax: [0.1, 0.03], repeats: x, velocity: [2, 0], z: -2}
      - {sprite: art/near_clouds.png, at: [0, 200], parallax: [0.25, 0.08], repeats: x, velocity: [5, 0], z: -1}
      - name: fireflies
        z: 1
        at: [10, 10, 2]
        emitter: {sprite: art/mote.png, rate: 7, area: [640, 320], life: [2, 4], speed: [2, 8], spread: 360, blend: add, opacity: [1, 0]}
    on:
      # Night comes with time, and hurries to keep up with the lanterns.
      live: |
        while true do
          local function channel(sunset, night) return math.floor(math.lerp(sunset, night, game.dusk)) end
          scene.ambient = string.format("#%02x%02x%02x", channel(232, 96), channel(208, 96), channel(208, 164))
          find("sun").y = 124 + 170 * game.dusk
          find("moon").opacity = math.clamp(3 * game.dusk - 1, 0, 1)
          wait(0.25)
          if game.started and not game.won then
            game.seconds = game.seconds + 0.25
            game.dusk = math.min(1, game.dusk + (game.dusk < (game.lit / 6) ^ 1.5 and 0.008 or 0.0004))
          end
        end

prefabs:
  tree: {sprite: art/plants.json, body: {size: [0.6, 0.6, 3.5], solid: true}, shadow: true}
  oak: {extends: tree, animation: oak}
  maple: {extends: tree, animation: maple}
  pine: {extends: tree, animation: pine}
  fir: {extends: tree, animation: fir}
  cherry:
    extends: tree
    animation: cherry
    emitter: {sprite: art/petal.png, rate: 1.5, offset: [0, -36], area: [30, 16], life: [3, 4], speed: [8, 14], direction: 40, spread: 30}
  bush: {sprite: art/plants.json, animation: bush, body: {size: [0.7, 0.7, 0.8], solid: true}}
  berries: {extends: bush, animation: berries}
  boulder: {extends: bush, animation: boulder}
  reeds: {sprite: art/plants.json, animation: reeds, size: [0.5, 0.5, 0.8]}
  mushrooms: {extends: reeds, animation: mushrooms, light: {radius: 30, color: "#60e0ff", intensity: 0.45}}

  prop: {sprite: art/props.json, body: {size: [0.6, 0.6, 1], solid: true}}
  barrel: {extends: prop, animation: barrel}
  crate: {extends: prop, animation: crate, body: {size: [0.95, 0.95, 1]}}
  fence_x: {extends: prop, animation: fence_x, body: {size: [1, 0.2, 0.75]}}
  grave: {extends: prop, animation: grave, body: {size: [0.6, 0.3, 0.9]}, shadow: true}
  pillar: {extends: prop, animation: pillar, body: {size: [0.75, 0.75, 2.5]}, shadow: true}
  stump: {extends: prop, animation: stump, body: {size: [0.75, 0.75, 1.2]}}

  stall: {sprite: art/buildings.json, animation: stall, body: {size: [1.9, 0.8, 2.4], solid: true}}
  house:
    sprite: art/buildings.json
    animation: house
    body: {size: [2.9, 1.9, 3], solid: true}
    light: {radius: 56, color: "#ff9040", intensity: 0.45, offset: [-8, -8]}
    emitter: {sprite: art/puff.png, rate: 2, offset: [-14, -56], life: [2, 3], speed: [6, 9], direction: -70, spread: 20, size: [0.6, 1.4], opacity: [0.6, 0]}
  cottage:
    extends: house
    animation: cottage
    body: {size: [1.9, 1.9, 3]}
    emitter: {offset: [-9, -54]}
