//! Why a program cannot be built or run.

use crate::text::catalogue;

catalogue! {
    interrupted() => "interrupted", "중단되었습니다";
    missing_program(program) =>
        "'{program}' was not found; install it, or check its name and the PATH",
        "'{program}' 프로그램을 찾을 수 없습니다. 설치되어 있는지, 이름과 PATH가 맞는지 확인하세요";
    cannot_run(program, cause) =>
        "'{program}' cannot be run: {cause}",
        "'{program}' 프로그램을 실행할 수 없습니다: {cause}";
    tool_killed(program, signal) =>
        "'{program}' was ended by signal {signal} while it built the source",
        "소스를 컴파일하던 '{program}' 프로그램이 {signal}번 시그널로 종료되었습니다";
    no_scratch(cause) =>
        "cannot work in the temporary folder: {cause}",
        "임시 폴더를 사용할 수 없습니다: {cause}";
    unknown_language(extensions) =>
        "expected a name that ends in {extensions}; run any other program after --",
        "확장자가 {extensions} 중 하나여야 합니다. 그 밖의 프로그램은 -- 뒤에 실행 명령을 적으세요";
    not_a_source(megabytes) =>
        "expected an ordinary file of at most {megabytes} MB",
        "소스는 {megabytes} MB 이하의 일반 파일이어야 합니다";
    quoted_command(command) =>
        "'{command}' was taken as the name of one program; leave out the quotes: -- {command}",
        "'{command}' 전체를 프로그램 이름 하나로 읽었습니다. 따옴표를 빼고 적으세요: -- {command}";
    quoted_toolchain(program, flags) =>
        "--toolchain takes a program alone; write --toolchain {program} --flags='{flags}'",
        "--toolchain에는 프로그램 이름만 적습니다. 이렇게 적으세요: --toolchain {program} --flags='{flags}'";
    no_room(folder) =>
        "there is no room to write in the temporary folder, {folder}; free some space, set TMPDIR \
         to another folder, or check ulimit -f",
        "임시 폴더({folder})에 쓸 공간이 없습니다. 공간을 비우거나, TMPDIR을 다른 폴더로 바꾸거나, \
         ulimit -f를 확인하세요";
    too_few_processes() =>
        "the system allows too few processes; check ulimit -u",
        "만들 수 있는 프로세스 수가 부족합니다. ulimit -u를 확인하세요";
    too_few_files() =>
        "the system allows too few open files; check ulimit -n",
        "열 수 있는 파일 수가 부족합니다. ulimit -n을 확인하세요";
    too_little_memory() =>
        "the system allows too little memory; check ulimit -v",
        "쓸 수 있는 메모리가 부족합니다. ulimit -v를 확인하세요";
    cannot_contain() =>
        "programs cannot be contained here: that needs Linux 6.2 or later, with Landlock enabled",
        "이 컴퓨터에서는 프로그램을 격리할 수 없습니다. Landlock이 켜진 리눅스 6.2 이상이 필요합니다";
    machine_too_busy() =>
        "the machine is too busy to judge: the program was ready to run, but got almost no CPU time",
        "컴퓨터가 너무 바빠서 채점할 수 없습니다. 프로그램이 CPU 시간을 거의 받지 못했습니다";
    worker_failed(cause) =>
        "the process that watches the program failed: {cause}",
        "프로그램을 감시하는 프로세스에 문제가 생겼습니다: {cause}";
    only_a_stub(program, said) =>
        "'{program}' is on the PATH, but does not work ({said})",
        "'{program}' 프로그램이 PATH에 있지만 동작하지 않습니다({said})";
    install(missing, package) =>
        "{missing}. For this language, install {package}",
        "{missing}. 이 언어를 쓰려면 다음을 설치하세요: {package}";
    a_jdk() => "a JDK", "JDK";
    gcc_or_clang() => "GCC or Clang", "GCC 또는 Clang";
    tool_confined(program) =>
        "'{program}' did not find the program that it runs. Install that; or, if it needs your files or your environment to find it, add --no-sandbox",
        "실행할 프로그램을 찾지 못했습니다({program}). 그 프로그램을 설치하거나, 사용자의 파일이나 환경 변수가 필요하다면 --no-sandbox를 붙이세요";
    python_2() =>
        "its first line asks for Python 2, which whywa does not run",
        "첫 줄에서 Python 2를 지정하는데, whywa는 Python 2를 실행하지 못합니다";
}
