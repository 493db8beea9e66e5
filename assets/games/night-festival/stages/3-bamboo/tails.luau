--!strict
-- Nine tails curl up, lash round and fly straight: wait until they straighten, then stand between two.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local TAILS, CURL = 9, 58

local function lash(way: number, toward: number)
	local speed, gap = ranked(2.9, 3.3, 3.6, 4), ranked(19, 14, 12, 10.5)
	for tail = 1, TAILS do
		local place = tail - (TAILS + 1) / 2
		-- Each ends up heading a little inward, to make up for the ground that its curl covers sideways.
		local heading, turn = toward + way * (place * gap + 17), 205 - 15 * place
		local curl = motion:turn(way * turn / CURL, CURL)
		local angle = heading - way * turn
		local color = if way == 1 then "gold" else "orange"
		laser { angle = angle, speed = speed, width = 14, length = 190, color = color, margin = 70, motion = curl }
		local embers = curl:split {
			ring(ranked(2, 4, 5, 7)),
			aim = true,
			speed = ranked(1.1, 1.6),
			shape = "flame",
			size = 20,
			color = "blue",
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
			sasame:move(random(150, 234), random(130, 150), 40)
		end
		wait(ranked(85, 55, 42, 32))
	end
end

return festival.card {
	title = "Fox Sign: Nine Tails Unfurled",
	boss = cast.sasame,
	health = 1100,
	seconds = 40,
	y = 140,
	attack = attack,
}
