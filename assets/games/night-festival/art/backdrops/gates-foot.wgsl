// The foot of the stair from above: worn steps and stone lamps, passing under cedars.
fn backdrop(p: vec2f) -> vec3f {
    let y = p.y - scene.time * 0.11;
    let x = p.x + 0.035 * wave(y * 0.4);
    let row = floor(y * 20.0);
    let tread = fract(y * 20.0);
    let slab = x * 7.0 + row * 0.382;
    let joint = saturate((0.5 - abs(fract(slab) - 0.5)) * 40.0);
    let wear = 0.75 + 0.25 * hash(vec2f(floor(slab), row % 64.0)).x;
    let stone = vec3f(0.05, 0.066, 0.115) * wear * (0.75 + 0.25 * joint) * (0.6 + 0.4 * smoothstep(0.8, 0.7, tread));
    var colour = mix(vec3f(0.008, 0.02, 0.03), stone, inside(abs(x) - 0.19, scene.pixel * 2.0));

    let lamp = vec2f(abs(x) - 0.225, (fract(y * 2.5) - 0.5) / 2.5);
    colour += AMBER * 0.12 * saturate(1.0 / (1.0 + dot(lamp, lamp) * 260.0) - 0.088);
    let roof = abs(lamp);
    let pitch = select(0.7, 1.1, roof.y > roof.x);
    colour = mix(colour, vec3f(0.025, 0.03, 0.05) * pitch, inside(max(roof.x, roof.y) - 0.022, scene.pixel * 2.0));

    // The higher boughs pass faster.
    for (var layer = 1.0; layer < 3.5; layer += 1.0) {
        let along = (p.y - scene.time * (0.11 + 0.035 * layer)) * (4.2 - 0.7 * layer) + sign(p.x) * 0.3 * layer;
        let bough = abs(fract(along) - 0.5);
        let edge = 0.205 + 0.045 * layer + 0.2 * bough + 0.016 * fract(bough * 16.0) - abs(p.x);
        let needles = vec3f(0.016, 0.052, 0.075) * (1.2 - 0.3 * layer) * (1.0 + 0.5 * saturate(1.0 + edge * 30.0));
        colour = mix(colour, needles, inside(edge, scene.pixel * 2.0));
    }
    colour += vec3f(0.01, 0.016, 0.03) * saturate(0.5 + 0.5 * wave(p.y * 0.9 - scene.time * 0.16 + 0.2 * wave(p.x)));
    return exposed(colour);
}
