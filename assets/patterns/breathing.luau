--!strict
-- Each star is one rigid shape: it turns, swells and shrinks about a centre that drifts toward the player.
setup { title = "Breathing Shape" }

local function star(turn: number, color: Color)
	local x, y, angle = 192, 112, angleToPlayer()
	local shape = fire { rose(5, 60, 0.55), speed = 2.5, shape = "pellet", size = 11, color = color, margin = 200 }
	wait(24)
	shape:apply(motion:scaleSpeed(0))
	for age = 1, 600 do
		local moveX, moveY = cos(angle), sin(angle)
		shape:transform { x = x, y = y, rotate = turn, scale = 1 + 0.02 * cos(age * 3), moveX = moveX, moveY = moveY }
		x, y = x + moveX, y + moveY
		wait()
	end
	shape:remove()
end

every(ranked(170, 100), function(round: number)
	spawn(star, if round % 2 == 0 then 0.8 else -0.8, hsv(round * 67))
end)
