-- Follows a lens's light from cell to cell, to the edge of its room's floor.
local LONGEST = 60

local function cell(x, y)
  return math.floor(x + 0.5) * 100 + math.floor(y + 0.5)
end

-- Returns the open cells that the light crosses, and the braziers that it warms.
return function(lens)
  local things = {}
  for _, kind in ipairs({"mirror", "cold_brazier", "stump", "lens"}) do
    for _, thing in ipairs(find_all(kind)) do things[cell(thing.x, thing.y)] = thing end
  end
  local path, warmed = {}, {}
  local x, y, dx, dy = math.floor(lens.x), math.floor(lens.y), 1, 0
  for _ = 1, LONGEST do
    x, y = x + dx, y + dy
    local thing = things[cell(x, y)]
    if tile_at(x, y).class ~= "inlay" then break end
    if not thing or thing:is("cold_brazier") then
      path[#path + 1] = {x = x, y = y, animation = dx ~= 0 and "beam_x" or "beam_y"}
      if thing then warmed[thing] = true end
    elseif not thing:is("mirror") then
      break
    elseif thing.across then
      dx, dy = -dy, -dx
    else
      dx, dy = dy, dx
    end
  end
  return path, warmed
end
