--!strict
-- The river winds down the field between solid banks: stay in the channel, and steer round its lanterns.
local festival = require("@pack/lib/festival")
local cast = require("./cast")
local water = require("./water")

local ROW_GAP, CONTOUR_GAP = 15, 24

local function attack(hasu: Enemy)
	local flow, halfWidth = ranked(0.9, 1.4, 2, 2.25), ranked(178, 92, 47, 41)
	local bend = ranked(0.3, 0.46, 0.58, 0.62)

	-- The middle of the channel, this far upstream of its mouth.
	local function channel(upstream: number): number
		local growth = math.clamp(upstream / 260, 0, 1)
		return 192 + growth * (ranked(35, 72, 72, 72) * sin(upstream * bend) + 20 * sin(upstream * bend * 2.3))
	end

	local start = frame()
	every(ROW_GAP / flow, function(row: number)
		local upstream = (frame() - start) * flow
		local middle = channel(upstream)
		-- The mouth is wide, and gathers the player in.
		local bank = halfWidth + math.max(0, 130 - upstream * 0.55)
		for contour = 0, 11 do
			for _, side in { -1, 1 } do
				local x = middle + side * (bank + contour * CONTOUR_GAP)
				if x > -6 and x < 390 then
					local shape = if contour == 0 then "orb" else "rice"
					fire { x = x, y = -8, speed = flow, shape = shape, color = hsv(175 + 13 * contour) }
				end
			end
		end
		if row > 12 and row % math.round(ranked(20, 9, 4, 3)) == 0 then
			local x = middle + random(-0.65, 0.65) * halfWidth
			water.lamps { x = x, y = -8, speed = flow, color = "orange" }
		end
	end)

	-- She keeps above the reach that the player is in, so steering well is also aiming well.
	every(1, function()
		hasu:move(channel((frame() - start) * flow - 390), 112)
	end)
	wait(240)
	every(ranked(480, 220, 110, 80), function()
		fire { aim = true, speed = ranked(1.4, 2, 2.4, 2.4), shape = "flame", color = "gold" }
	end)
end

return festival.card {
	title = "River Sign: The Long Meander",
	boss = cast.hasu,
	health = 1000,
	seconds = 40,
	attack = attack,
}
