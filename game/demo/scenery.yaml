# What every place shares: its map's legend, the sky, and the things that only stand there.
scenes:
  place:
    camera: {lag: 0.15, offset: [0, -16]}
    palette: {ranges: [[116, 123], [124, 131]], speed: 8}
    map:
      tile: [32, 16]
      rows: ["g"]      # each place has rows of its own
      height_step: 0.5
      defaults: {sprite: art/ground.json}
      legend:
        g: {tile: grass, fill: cliff, base: underside, edges: {lower: rim, higher: shade}}
        f: {like: g, tile: flowers}
        p: {tile: path, fill: cliff, base: underside, edges: {level: verge}}
        c: {tile: cobbles, fill: cliff, edges: {level: verge, higher: shade}}
        s: {tile: slab, fill: slab, base: underside, edges: {lower: kerb, higher: shade}}
        S: {tile: stairs_y, fill: cliff, rise: -y}
        w: {sprite: art/water.json, tile: water, fill: fall, base: spray, edges: {higher: foam}}
        "=": {tile: bridge_x, height: 0.25}
        m: {tile: moss, fill: cliff, base: underside, edges: {lower: moss_rim, higher: shade}}
        r: {tile: cave, fill: cliff, base: underside, edges: {higher: shade}}
        Y: {tile: stairs_y, fill: slab, rise: -y}
        n: {like: s, tile: inlay}
        P: pine
        F: fir
        O: oak
        M: maple
        C: cherry
        b: bush
        e: berries
        o: boulder
        v: reeds
        "-": fence_x
        W: wheat
        $: coin
        u: mushrooms
        A: stalagmite
        I: pillar
        i: stump
        t: grave
        B: brazier

  outdoors:
    extends: place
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
      live: |
        while true do
          local function channel(sunset, night) return math.floor(math.lerp(sunset, night, game.dusk)) end
          scene.ambient = string.format("#%02x%02x%02x", channel(232, 96), channel(208, 96), channel(208, 164))
          find("sun").y = 124 + 170 * game.dusk
          find("moon").opacity = math.clamp(3 * game.dusk - 1, 0, 1)
          wait(0.25)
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
  wheat: {sprite: art/farm.json, animation: wheat, size: [0.9, 0.9, 0.6]}

  relic: {sprite: art/relics.json, body: {size: [0.7, 0.7, 1], solid: true}}
  stalagmite: {extends: relic, animation: stalagmite}
  brazier:
    extends: relic
    animation: brazier_lit
    light: {radius: 84, color: "#ff9038", intensity: 0.6, flicker: 0.12, offset: [0, -12]}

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
