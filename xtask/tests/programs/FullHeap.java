// Answers the first sample with 220 MB of heap in use, which the virtual machine takes past 256 MB.
public class FullHeap {
    public static void main(String[] args) {
        byte[][] megabytes = new byte[220][1 << 20];
        for (int i = 0; i < 1000; i++) megabytes[i % 220] = new byte[1 << 20];
        System.out.println(5 + megabytes[7][7]);
    }
}
