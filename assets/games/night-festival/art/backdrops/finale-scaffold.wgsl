// Flying through the eight-sided bamboo scaffold that leads to the great shell.
fn backdrop(p: vec2f) -> vec3f {
    let centred = p - vec2f(0.03 * wave(scene.time * 0.05), 0.25);
    let roll = scene.time * 0.05;
    let turned = abs(vec2f(centred.x * cos(roll) - centred.y * sin(roll), centred.x * sin(roll) + centred.y * cos(roll)));
    let folded = vec2f(max(turned.x, turned.y), min(turned.x, turned.y));
    // Distance out to the nearest wall, and along it.
    let q = select(folded, vec2f(folded.x + folded.y, folded.x - folded.y) * 0.7071, folded.y > 0.4142 * folded.x);
    let reach = max(q.x, 0.001);
    let across = q.y / reach / 0.4142;
    let depth = 0.8 / reach + scene.time * 0.8;
    let bay = abs(fract(depth) - 0.5) * 2.0;
    let blur = scene.pixel * 2.0 / (reach * reach);

    var colour = vec3f(0.01, 0.012, 0.04) + vec3f(0.2, 0.2, 0.28) * stars(p, scene.pixel);
    colour += vec3f(0.012, 0.03, 0.045) * step(bay, across) * saturate(reach * 3.0);
    let hoop = saturate((bay - 0.9) / (0.06 + blur));
    let pole = saturate((across - 0.93) / (0.05 + blur * 0.3));
    let brace = 0.6 * saturate(1.0 - abs(bay - across) / (0.04 + blur));
    let lit = mix(vec3f(0.13, 0.06, 0.06), vec3f(0.04, 0.075, 0.1), saturate(reach * 2.6));
    colour = mix(colour, lit, max(max(hoop, pole), brace) * saturate(reach * 9.0 - 0.6));
    colour += vec3f(0.12, 0.05, 0.04) / (1.0 + dot(centred, centred) * 120.0);
    return exposed(colour);
}
