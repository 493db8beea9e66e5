--!strict
-- A stone skips over the water and leaves ripples: cross them one at a time, away from where they meet.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local HOPS = { 14, 21, 18, 15, 12 }
local RIPPLES = { "white", "cyan", "cyan", "blue", "blue" }

local function attack(bonbori: Enemy)
	local skipping = motion
	for hop = 1, math.round(ranked(3, 4, 5, 5)) do
		skipping = skipping:wait(HOPS[hop]):fire {
			ring(ranked(24, 38, 46, 60)),
			aim = true,
			speed = ranked(1.2, 1.35, 1.55, 1.8),
			size = 13,
			color = RIPPLES[hop],
		}
	end
	skipping = skipping:brake(10):expire()

	for throw = 1, math.huge do
		local side = if throw % 2 == 1 then 1 else -1
		fire { angle = 90 - side * random(72, 82), speed = 2.8, size = 28, color = "gold", motion = skipping }
		wait(50)
		bonbori:move(192 + 70 * side, random(80, 105), 70)
		wait(ranked(110, 90, 80, 70))
	end
end

return festival.card {
	title = "Ripple Sign: Skipping Stone",
	boss = cast.bonbori,
	health = 650,
	seconds = 30,
	x = 122,
	y = 90,
	drops = { power = 8, point = 8 },
	attack = attack,
}
