--!strict
-- Each beam rides on a familiar that nothing can hurt or touch. Part of the way across, the beams begin to turn.
setup { title = "Attached Beams" }

local function bearer(side: number)
	local options: EnemyOptions = { x = 192 - 180 * side, y = 50, color = "cyan", shootable = false, touchable = false }
	enemy(options, function(self: Enemy)
		local ray = beam { warn = 50, hold = 170, width = 14, color = "cyan" }
		ray:follow(self)
		self:move(192 - 50 * side, 70, 150)
		wait(150)
		ray:apply(motion:turn(0.6 * side))
		wait(85)
		self:move(192 - 50 * side, -30, 40)
	end)
end

every(260, function()
	bearer(-1)
	bearer(1)
end)
every(45, function(round: number)
	fire { ring(ranked(12, 30)), aim = true, angle = round % 2 * 6, speed = 1.5, shape = "rice", color = "gold" }
end)
