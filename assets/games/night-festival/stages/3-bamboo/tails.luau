--!strict
-- Nine tails curl up, lash round and fly straight: wait until they straighten, then stand between two.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

-- A tail curls over the same distance at any speed, so that its embers always start well above the ship.
local TAILS, CURL = 9, 165

local function lash(way: number, toward: number)
	local speed, gap = ranked(2, 3, 3.6, 4), ranked(40, 16, 11.5, 10.5)
	local frames = math.round(CURL / speed)
	for tail = 1, TAILS do
		local place = tail - (TAILS + 1) / 2
		-- Each ends up heading a little inward, to make up for the ground that its curl covers sideways.
		local heading, turn = toward + way * (place * gap + 17), 205 - 15 * place
		local curl = motion:turn(way * turn / frames, frames)
		local angle = heading - way * turn
		local color = if way == 1 then "gold" else "orange"
		laser { angle = angle, speed = speed, width = 14, length = 190, color = color, margin = 70, motion = curl }
		local embers = curl:split {
			ring(ranked(1, 3, 6, 8)),
			aim = true,
			-- On Easy a lone ember would come straight at the ship.
			angle = if rank < 0.2 then 12 * place else 0,
			speed = ranked(1.1, 1.6),
			shape = "flame",
			size = 20,
			color = "blue",
			warmup = 24,
		}
		fire { angle = angle, speed = speed, shape = "flame", color = "blue", margin = 70, motion = embers }
		wait(2)
	end
end

local function attack(sasame: Enemy)
	for round = 1, math.huge do
		lash(if round % 2 == 0 then 1 else -1, angleToPlayer())
		if round % 4 == 0 then
			wait(55)
			sasame:move(random(150, 234), random(115, 135), 40)
		end
		wait(ranked(260, 62, 33, 26))
	end
end

return festival.card {
	title = "Fox Sign: Nine Tails Unfurled",
	boss = cast.sasame,
	health = 1100,
	seconds = 40,
	y = 125,
	attack = attack,
}
