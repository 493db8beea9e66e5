--!strict
-- Sheets of lasers pour from a wire, and each is slashed once: get under the cut, and follow its slant through.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local THREAD_GAP, DEPTH = 8, 120

local function sheet(cutX: number, slant: number, hue: number, speed: number)
	for x = 0, 384, THREAD_GAP do
		local color = hsv(hue + 14 * sin(x * 5), random(0.8, 1))
		laser {
			x = x,
			y = random(-16, 0),
			speed = speed,
			width = 7,
			hitbox = 2.2,
			length = DEPTH,
			color = color,
			opacity = 0.88,
		}
	end
	wait((DEPTH + 16) / speed)
	local y = DEPTH / 2 + 8
	erase { x = cutX, y = y, radiusX = 135, radiusY = ranked(88, 58, 43, 25), angle = 90 + slant }
	firework { x = cutX, y = y, color = "white", radius = 45 }
end

local function attack(tamaya: Enemy)
	local speed, cutX = ranked(1.5, 1.8, 2.05, 2.3), 192
	every((DEPTH + ranked(150, 130, 125, 120)) / speed, function(round: number)
		local stride = random(ranked(30, 60), ranked(40, 62, 82, 115))
		local way = if math.abs(cutX - 192) > 30 then math.sign(192 - cutX) elseif round % 2 == 0 then 1 else -1
		cutX += way * stride
		local slant = (if math.random(2) == 1 then 1 else -1) * ranked(6, 18, 25, 30)
		spawn(sheet, cutX, slant, if round % 2 == 0 then 215 else 28, speed)
		tamaya:move(cutX, 70, 60)
	end)
	wait(160)
	every(ranked(170, 80, 54, 40), function()
		fire { ring(ranked(8, 14, 18, 22)), aim = true, speed = speed * 0.7, size = 17, color = "red" }
	end)
end

return festival.card {
	title = "Set Piece: Niagara, Cut to Ribbons",
	boss = cast.tamaya,
	health = 1150,
	seconds = 42,
	y = 70,
	attack = attack,
}
