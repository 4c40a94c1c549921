/** The program around a solution that is a function. */
final class WhywaCaller {
    private WhywaCaller() {}

    public static void main(String[] arguments) throws Throwable {
        whywa.Call.run(WhywaCaller.class.getClassLoader());
    }
}
