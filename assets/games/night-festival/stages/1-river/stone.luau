--!strict
-- A stone skips over the water and leaves ripples: cross them one at a time, away from where they meet.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local HOPS = { 14, 21, 18, 15, 12 }
local RIPPLES = { "white", "cyan", "cyan", "blue", "blue" }

local function attack(bonbori: Enemy)
	local skipping = motion
	for hop = 1, math.round(ranked(2, 4, 5, 5)) do
		skipping = skipping:wait(HOPS[hop]):fire {
			ring(ranked(10, 32, 54, 72)),
			aim = true,
			speed = ranked(0.9, 1.3, 1.8, 2.25),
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
		wait(ranked(150, 100, 68, 47))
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
