-- The grid: who stands where, and what each unit can reach. A cell is the place of its top.
local board = {}

local CLIMB = 0.5
local SIDES = {vec(1, 0), vec(0, 1), vec(-1, 0), vec(0, -1)}

-- The cell at a place's column and row, or nil off the map.
function board.cell(place)
  local tile = tile_at(place.x, place.y)
  return tile and vec(place.x, place.y, tile.top)
end

function board.distance(a, b)
  return math.abs(a.x - b.x) + math.abs(a.y - b.y)
end

function board.find_at(cell, match)
  for _, object in ipairs(find_all(match)) do
    if board.distance(object, cell) == 0 then return object end
  end
end

local function can_step(from, to)
  return to and math.abs(to.z - from.z) <= CLIMB
    and not board.find_at(to, "unit") and not board.find_at(to, "obstacle")
end

-- Every cell within `limit` steps, nearest first, as {at, steps, before}.
function board.routes(start, limit)
  local routes, seen = {{at = start, steps = 0}}, {[tostring(start)] = true}
  for _, route in ipairs(routes) do
    if route.steps == limit then break end
    for _, side in ipairs(SIDES) do
      local cell = board.cell(route.at + side)
      if can_step(route.at, cell) and not seen[tostring(cell)] then
        seen[tostring(cell)] = true
        routes[#routes + 1] = {at = cell, steps = route.steps + 1, before = route}
      end
    end
  end
  return routes
end

-- The foes that a unit could strike from a cell, weakest first.
function board.targets(unit, cell)
  local targets = {}
  for _, foe in ipairs(find_all(unit:is("ghost") and "villager" or "ghost")) do
    if board.distance(cell, foe) <= unit.reach then targets[#targets + 1] = foe end
  end
  table.sort(targets, function(a, b) return a.health < b.health end)
  return targets
end

return board
