--!strict
-- Lasers fence the player in, and bullets fill the lanes between them.
setup { title = "Laser Cage" }

local bars = param("bars", 14, { min = 4, max = 48, whole = true })
local lane = 360 / bars

while true do
	local aim = angleToPlayer()
	laser { ring(bars, 20), angle = aim + lane / 2, speed = 5, length = 900, width = 10, color = "blue" }
	during(150, function()
		every(25, function(round: number)
			local count = if round % 2 == 1 then 1 else 2
			fire { ring(bars, 20), fan(count, lane / 3), angle = aim, speed = 2.2, shape = "rice", color = "gold" }
		end)
	end)
	wait(110)
end
