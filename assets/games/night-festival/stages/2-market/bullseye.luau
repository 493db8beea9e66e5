--!strict
-- A target hangs still, then its red rings take aim in turn: wait for each, and step aside once it has chosen.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local RINGS, RING_GAP, SETTLING = 6, 17, 35

local function target(x: number, y: number)
	local angle = random(0, 360)
	for index = 1, RINGS do
		local radius, aims = index * RING_GAP, index % 2 == 0
		local hang = motion:brake(SETTLING):wait(30 + (RINGS - index) * ranked(16, 11))
		local shoot =
			hang:look({ shape = "kunai", size = 20 }):aim():wait(8):accelerate(0.12, ranked(1.8, 3.3, 4.1, 4.6))
		fire {
			ring(index * (if aims then ranked(2, 6, 7, 8) else ranked(1, 7, 13, 16))),
			x = x,
			y = y,
			angle = angle,
			speed = 2 * radius / SETTLING,
			size = if aims then 15 else 13,
			color = if aims then "red" else "white",
			margin = 40,
			motion = if aims then shoot else hang:accelerate(0.03, ranked(1.1, 1.7)),
		}
	end
end

local function attack(dondoko: Enemy)
	while true do
		for _, x in { 110, 274, 192 } do
			local fromX, fromY = dondoko:position()
			assert(fromX and fromY, "it has gone")
			target(fromX, fromY)
			wait(40)
			dondoko:move(x, random(112, 135), 45)
			wait(ranked(290, 76, 44, 30))
		end
	end
end

return festival.card {
	title = "Second Stall: The Target Shoots Back",
	boss = cast.dondoko,
	health = 850,
	seconds = 40,
	attack = attack,
}
