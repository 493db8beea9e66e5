--!strict
-- Shells open in three cores of tailed stars: face each centre, and slip along its rays by hairs.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local lob = require("./shell")

-- From the outer core inward.
local PALETTES = { { "gold", "red", "cyan" }, { "orange", "violet", "green" }, { "gold", "blue", "pink" } }
local OPENING = 40

local function shell(tamaya: Enemy, x: number, y: number, palette: { string })
	lob(tamaya, x, y, palette[2])
	firework { x = x, y = y, color = palette[1], radius = 70 }
	local toward, rays = angleToPlayer(x, y), ranked(13, 44, 62, 74)
	for core, color in palette do
		local reach = 1.27 - 0.27 * core
		for tail = 5 - core, 0, -1 do
			local pace = reach * (1 - 0.045 * tail)
			fire {
				ring(rays * reach),
				x = x,
				y = y,
				angle = toward,
				speed = 4.2 * pace,
				shape = if tail == 0 then "orb" else "rice",
				size = if tail == 0 then 13 else 16 - 1.5 * tail,
				color = color,
				motion = motion:ease(ranked(1.5, 2.1, 2.5, 2.8) * (0.3 + 0.7 * pace), OPENING),
			}
		end
	end
end

local function attack(tamaya: Enemy)
	every(ranked(150, 58, 40, 32), function(round: number)
		local x = 192 + (if round % 2 == 0 then 1 else -1) * random(30, 105)
		spawn(shell, tamaya, x, random(100, 160), PALETTES[round % #PALETTES + 1])
	end)
end

return festival.card {
	title = "First Shell: Triple-Core Chrysanthemum",
	boss = cast.tamaya,
	health = 1100,
	seconds = 40,
	attack = attack,
}
