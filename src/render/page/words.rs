//! The labels of the player.

use crate::text::catalogue;

catalogue! {
    answer() => "Answer", "정답";
    controls() => "Playback", "재생 조작";
    first() => "To the start", "처음으로";
    back() => "Step back", "한 단계 뒤로";
    play() => "Play", "재생";
    pause() => "Pause", "일시정지";
    forward() => "Step forward", "한 단계 앞으로";
    last() => "To the end", "끝으로";
    position() => "Position", "재생 위치";
    step_by() => "Step by", "단위";
    speed() => "Speed", "속도";
    keys() =>
        "Keys: Space plays and pauses, ← and → step, Home and End jump to the ends.",
        "키보드: Space 재생·일시정지, ← → 한 단계씩, Home End 처음과 끝";
    needs_script() =>
        "The animation needs JavaScript. The whole explanation follows as text.",
        "애니메이션을 보려면 JavaScript가 필요합니다. 풀이는 아래에서 글로 읽을 수 있습니다.";
}
