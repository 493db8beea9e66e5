--!strict
-- Straight rays graze the rim of a moon and cross below it: read each diamond, and step into the next.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local RADIUS, HEIGHT = 66, 120

local function attack(_: Enemy)
	local rim = motion:brake(40):orbit(0.6)
	fire { ring(36), speed = RADIUS / 20, shape = "pellet", size = 11, color = "white", motion = rim }
	wait(45)

	every(ranked(120, 50, 31, 28), function(round: number)
		local rays = math.round(ranked(5, 15, 25, 27))
		local turn = random(0, 360)
		for ray = 1, rays do
			local angle = turn + 360 * ray / rays
			for _, way in { -1, 1 } do
				laser {
					x = 192 + RADIUS * cos(angle),
					y = HEIGHT + RADIUS * sin(angle),
					angle = angle + 90 * way,
					speed = ranked(1.8, 2.6, 3, 3.4),
					width = 10,
					length = 100,
					color = if round % 2 == 0 then "gold" else "violet",
				}
			end
		end
	end)
	wait(80)
	every(ranked(240, 110, 55, 45), function()
		fire { ring(ranked(3, 9, 21, 25)), aim = true, speed = 1.4, size = 22, color = "cyan" }
	end)
end

return festival.card {
	title = "Moon Sign: Light in the Cut Stalk",
	boss = cast.sasame,
	health = 1100,
	seconds = 40,
	y = HEIGHT,
	attack = attack,
}
