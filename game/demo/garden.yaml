# Three little ghosts to lead home. The hero can hop the walls, but they must find a way round.
prefabs:
  wisp:
    extends: spirit
    sprite: art/wisp.json
    opacity: 0.9
    body: {size: [0.4, 0.4, 0.9]}
    light: {color: "#ff90c0", intensity: 0.25}
    walker: {speed: 3.9, step: 0.55, control: none}
    chase: {target: hero, range: 4.5, keep: 1, pathfind: true}
    when:
      - if: "self.chase and self.chase.chasing"
        do: "play('sound/chime3.ogg', {at = self})"
      - if: "self.chase and find('nanny') and self:distance(find('nanny')) < 2.2"
        do: |
          self.chase = false
          scene.home = scene.home + 1
          self:go_to(find("nanny").at + vec(scene.home - 2, 0.9, 0))
          play("sound/item.ogg")
          spawn("sparkle", {at = self.at})

scenes:
  garden:
    extends: outdoors
    music: sound/ruins.ogg
    remember: true
    camera: {follow: hero}
    vars: {home: 0}
    map:
      layers:
        - rows:
            - "sssssssssssssssssss"
            - "smmmmmsmmmmmsmmmmms"
            - "smmmmmsmmmmmsmmmmms"
            - "smmmmmsmmsmmsmmmmms"
            - "sssmmmsmmsmmsssmmss"
            - "smmmmmmmmsmmmmmmmms"
            - "smmmmmmmmsmmmmmmmms"
            - "smmsssssssmmssssmms"
            - "smmswwwnnnnnnnwsmms"
            - "smmswwnnnnnnnnwsmms"
            - "smmswwwnnnnnnwwsmms"
            - "smmsssssnnssssssmms"
            - "smmmmmmmnnsmmmmmmms"
            - "smmmmmmmnnsmmmmmmms"
            - "ssssmnnnnnsmmssmmms"
            - "  mmmnnmmmmmmmsmmms"
            - "  mmmnnmmmmmmmsmmms"
            - "   mmmmmmmm   sssss"
          heights:
            - "5555555555555555555"
            - "5222224222224222224"
            - "5222224222224222224"
            - "5222224224224222224"
            - "5442224224224442244"
            - "5222222224222222224"
            - "5222222224222222224"
            - "5224444444224444224"
            - "5224111222222214224"
            - "5224112222222214224"
            - "5224111222222114224"
            - "5224444422444444224"
            - "5222222222422222224"
            - "5222222222422222224"
            - "5444222222422442224"
            - "  22222222222242224"
            - "  22222222222242224"
            - "   22222222   44444"
        - rows:
            - "I     I     I     I"
            - " C   u F $ u C   u "
            - "                   "
            - "                   "
            - "                   "
            - " u                 "
            - "        u    $     "
            - "I  i           i   "
            - "     v             "
            - " $               $ "
            - "              v    "
            - "                   "
            - "           u     u "
            - " u                 "
            - "I                  "
            - "            $      "
            - "               o   "
            - "         e         "
    objects:
      - {prefab: hero, name: hero, at: [5.5, 16]}
      - {name: from_stair, tags: [arrival], at: [5.5, 16]}
      - {name: from_ruins, at: [12.6, 9.6]}
      - {prefab: gateway, name: way_back, at: [4.2, 14.9], portal: {to: stair, entrance: from_garden}}
      - {prefab: gateway, name: way_on, at: [12.7, 8], needs: 7, portal: {to: ruins, entrance: from_garden}}
      - {prefab: dark_lantern, name: garden_lantern, at: [7, 8.2]}
      - {prefab: wisp, at: [2, 2]}
      - {prefab: wisp, at: [16.4, 1.6]}
      - {prefab: wisp, at: [16.6, 16]}
      - {prefab: ghost, at: [5, 5]}
      - {prefab: ghost, at: [14, 12.4]}
      - name: nanny
        prefab: spirit
        at: [8.6, 8.6]
        sprite: art/nanny.json
        opacity: 0.9
        tags: [usable]
        on:
          signal use: |
            if scene.home < 3 then
              say("Three little ones, lost among the walls, and I cannot leave my post. Nobody lights this lantern until they are in bed!", data.cast.nanny)
              say("They will follow a flame. Go gently, and no climbing: they cannot jump.", data.cast.nanny)
            else
              say("One, two, three. Bless you! Now they may have their night light.", data.cast.nanny)
            end
    on:
      start: |
        ui.create("banner", tr("The Sunken Garden"), 3)
        find("garden_lantern").tags = {}
    when:
      - if: "scene.home == 3"
        do: |
          find("garden_lantern").tags = {"usable"}
          find("nanny"):signal("use")
