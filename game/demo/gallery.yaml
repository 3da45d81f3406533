# Every blend mode and effect, each over the same card. Exhibits are 52 pixels apart.
prefabs:
  card: {sprite: art/sky.png, source: [250, 80, 46, 48], origin: center, z: -1}
  exhibit: {sprite: art/hero.json, animation: walk, facing: se, origin: [20, 26], z: 1}
  blended: {sprite: art/buildings.json, animation: well, origin: [52, 107], z: 1}

data:
  exhibits:
    - [Normal, Add, Subtract, Multiply, Screen, Max, Shadow, Opacity, Light]
    - [Tint, Bright, Grey, Turn, Scale, Shear, Flip, Split, Clip]
    - [Cast, Trail, Swap, Cycle, Shapes, Polygon, Gradient, Quad, Sparks]

scenes:
  gallery:
    unit: pixel
    background: "#1d1b4b"
    vars: {night: false}
    objects:
      - {prefab: blended, at: [32, 44], blend: normal}
      - {prefab: blended, at: [84, 44], blend: add}
      - {prefab: blended, at: [136, 44], blend: subtract}
      - {prefab: blended, at: [188, 44], blend: multiply}
      - {prefab: blended, at: [240, 44], blend: screen}
      - {prefab: blended, at: [292, 44], blend: max}
      - {prefab: blended, at: [344, 44], blend: shadow}
      - {prefab: blended, at: [396, 44], tween: {property: opacity, to: 0.1, seconds: 1.2, yoyo: true, times: 0}}
      - {sprite: art/lantern.json, animation: lit, at: [448, 65], z: 1, light: {radius: 110, color: "#ffc070", intensity: 0.5, flicker: 0.1, offset: [0, -26]}}
      - {sprite: art/glow.png, origin: center, at: [448, 39], z: 2, blend: add, tint: "#ffa040", opacity: 0.7, scale: 0.7}

      - {prefab: exhibit, at: [32, 111], tint: "#80ff80"}
      - {prefab: exhibit, at: [84, 111], tween: {property: brightness, from: 0.3, to: 2.5, seconds: 1.2, yoyo: true, times: 0}}
      - {prefab: exhibit, at: [136, 111], grey: 1}
      - {prefab: exhibit, at: [188, 111], spin: 90}
      - {prefab: exhibit, at: [240, 111], smooth: true, tween: {property: scale, from: 0.6, to: 1.4, seconds: 1.2, yoyo: true, times: 0}}
      - {prefab: exhibit, at: [292, 111], tween: {property: shear, from: -0.6, to: 0.6, seconds: 1.2, yoyo: true, times: 0}}
      - {prefab: exhibit, at: [344, 111], flip: both}
      - {prefab: exhibit, at: [396, 111], rgb_split: 3}
      - {prefab: exhibit, at: [448, 104], clip: [425, 100, 46, 20], tween: {property: y, to: 120, seconds: 1, yoyo: true, times: 0}}

      - {prefab: exhibit, at: [22, 197], origin: [20, 42], shadow: true}
      - {prefab: exhibit, at: [72, 178], trail: {count: 4, gap: 4}, tween: {property: x, to: 96, seconds: 0.5, ease: in_out, yoyo: true, times: 0}}
      - {prefab: exhibit, name: swapped, at: [136, 178]}
      - {sprite: art/water.json, animation: water, animation_speed: 0, at: [188, 186], z: 1, palette: {ranges: [[116, 123], [124, 131]], speed: 8}}
      - {at: [232, 170], shape: {kind: circle, radius: 10, color: "#6cc0d2"}}
      - {at: [246, 186], shape: {kind: rect, size: [20, 16], stroke: 2, color: "#bcd970"}}
      - {at: [240, 178], shape: {kind: line, points: [[-18, 18], [18, -18]], color: white}}
      - {at: [292, 178], spin: 30, shape: {kind: polygon, color: "#ffd86e", points: [[0, -20], [5, -6], [19, -6], [8, 3], [12, 17], [0, 8], [-12, 17], [-8, 3], [-19, -6], [-5, -6]]}}
      - {at: [344, 178], shape: {kind: gradient, size: [34, 36], color: "#181a40", to: "#6cc0d2"}}
      - {at: [396, 178], shape: {kind: quad, points: [[-12, -18], [18, -13], [14, 18], [-18, 11]], colors: [red, yellow, lime, blue]}}
      - {at: [448, 196], emitter: {sprite: art/spark.png, rate: 30, life: [0.6, 0.9], speed: [60, 85], direction: -90, spread: 30, gravity: [0, 120], opacity: [1, 0.3]}}
    ui:
      - {text: Gallery, color: "#ffd86e", anchor: top, offset: [0, -3]}
      - {each: "data.exhibits[1]", text: "{tr(item)}", width: 52, align: center, offset: "{vec(52 * index - 52, 62)}"}
      - {each: "data.exhibits[2]", text: "{tr(item)}", width: 52, align: center, offset: "{vec(52 * index - 52, 129)}"}
      - {each: "data.exhibits[3]", text: "{tr(item)}", width: 52, align: center, offset: "{vec(52 * index - 52, 196)}"}
      - name: effects
        anchor: bottom
        columns: 6
        gap: 1
        cancel: "go('title')"
        grid:
          - {button: Night, do: "scene.night = not scene.night; scene:tween({ambient = scene.night and '#404070' or 'white'}, 0.6)"}
          - {button: Fade, do: "fade(1, 0.5); wait(0.6); fade(0, 0.5)"}
          - {button: Flash, do: "flash(0.4, 'white')"}
          - {button: Grey, do: "scene:tween({['effects.grey'] = scene.effects.grey > 0.5 and 0 or 1}, 0.5)"}
          - {button: Shake, do: "shake(4, 0.5)"}
          - {button: Split, do: "rgb_split(5, 0.8)"}
          - {button: "▶ Fade", do: "go('preview', {transition = 'fade', seconds = 1})"}
          - {button: "▶ Cross", do: "go('preview', {transition = 'cross_fade', seconds = 1})"}
          - {button: "▶ Wipe", do: "go('preview', {transition = 'wipe', seconds = 1})"}
          - {button: "▶ Split", do: "go('preview', {transition = 'rgb_split', seconds = 1})"}
          - {button: Back, do: "go('title')"}
    on:
      start: |
        for i = 0, 26 do spawn("card", {at = {32 + 52 * (i % 9), 44 + 67 * (i // 9)}}) end
        find("swapped").palette = {from = data.cloak.red, to = data.cloak.sky}
        ui.focus("effects")

  # Where the transitions go, for a moment.
  preview:
    extends: isle
    camera: {at: [0, 110]}
    on:
      start: |
        wait(2)
        go("gallery", {transition = "cross_fade"})
