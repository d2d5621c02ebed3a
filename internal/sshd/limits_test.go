package sshd

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pires/go-proxyproto"
	gossh "golang.org/x/crypto/ssh"

	"example.com/arcade/internal/access"
	"example.com/arcade/internal/client"
	"example.com/arcade/internal/test/arcadetest"
	"example.com/arcade/internal/test/expect"
)

func wantRefusal(t *testing.T, v arcadetest.Visitor, r *refusal) {
	t.Helper()
	if got, want := v.Run("whoami"), (arcadetest.Result{Err: r.Error() + "\n", Status: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func wantTurnedAway(t *testing.T, v arcadetest.Visitor, r *refusal) {
	t.Helper()
	if _, err := v.Dial(); err == nil || !strings.Contains(err.Error(), r.Error()) {
		t.Errorf("got %v, want %q", err, r.Error())
	}
}

func TestAFullServerSaysSo(t *testing.T) {
	t.Parallel()
	admin := arcadetest.NewKey(t)
	gate := expect.Must(access.Open(access.Config{AdminsFile: arcadetest.KeyFile(t, admin)}))
	f := serve(t, Config{Gate: gate, Limits: Limits{Sessions: 2}})
	first := hold(f.as(nil))
	hold(f.as(nil))
	wantRefusal(t, f.as(nil), errFull)
	whoIs(f.as(admin))
	first.Close()
	f.waitSessions(1)
	arcadetest.Eventually(t, "room for one more", func() bool { return f.as(nil).Run("whoami").Status == 0 })
}

func TestSessionsByAddress(t *testing.T) {
	t.Parallel()
	f := serve(t, Config{Proxies: viaProxy, Limits: Limits{PerAddress: 1}})
	for _, ip := range []string{"198.51.100.1", "198.51.100.2", "2001:db8:0:1::1", "2001:db8:0:2::1", "127.0.0.1", "127.0.0.1"} {
		hold(f.as(nil).From(ip))
	}
	for _, ip := range []string{"198.51.100.1", "2001:db8:0:1:ffff::2"} {
		wantRefusal(t, f.as(nil).From(ip), errAddressFull)
	}
}

func TestConnectionsByAddress(t *testing.T) {
	t.Parallel()
	f := serve(t, Config{Proxies: viaProxy, Limits: Limits{PerAddress: 1, Rate: 0.001}})
	v := f.as(nil).From("198.51.100.1")
	var conns []*gossh.Client
	for range 1 + sparePerAddress {
		conns = append(conns, v.Connect())
	}
	wantTurnedAway(t, v, errAddressFull)
	for _, conn := range conns {
		conn.Close()
	}
	f.waitEmpty()
	wantTurnedAway(t, v, errRate)
	whoIs(f.as(nil).From("198.51.100.2"))
}

func TestReusingAConnectionIsNoWayAroundTheRate(t *testing.T) {
	t.Parallel()
	conn := serve(t, Config{Proxies: viaProxy, Limits: Limits{PerAddress: 2, Rate: 0.001}}).as(nil).From("198.51.100.1").Connect()
	for i := range 2 + sparePerAddress {
		if got := arcadetest.RunOn(t, conn, "whoami"); got.Status != 0 {
			t.Fatalf("session %d got %+v", i, got)
		}
	}
	if got := arcadetest.RunOn(t, conn, "whoami"); got.Err != errRate.Error()+"\n" {
		t.Errorf("one session too many got %+v", got)
	}
}

func TestAProxysBareHealthCheckIsNoRefusal(t *testing.T) {
	t.Parallel()
	f := serve(t, Config{Proxies: viaProxy})
	socket := expect.Must(net.Dial("tcp", f.addr)).(*net.TCPConn)
	defer socket.Close()
	expect.NoError(t, socket.CloseWrite())
	if answer := expect.Must(io.ReadAll(socket)); len(answer) > 0 {
		t.Errorf("the server said %q", answer)
	}
}

func TestAClassroomConnectsAtOnceTwiceOver(t *testing.T) {
	t.Parallel()
	f := serve(t, Config{Proxies: viaProxy})
	var class sync.WaitGroup
	for range 120 {
		class.Go(func() {
			if conn, err := f.as(nil).From("198.51.100.1").Dial(); err != nil {
				t.Error(err)
			} else {
				execute(openChannel(t, conn), "deaf")
			}
		})
	}
	class.Wait()
	f.waitSessions(120)
}

func TestQuota(t *testing.T) {
	t.Parallel()
	q := newQuota(Limits{Sessions: 1, PerAddress: 1, Rate: 1e9})
	loopback, other := netip.IPv6Loopback(), netip.MustParseAddr("198.51.100.1")
	for i := range spareConnections {
		if r := q.takeConn(loopback); r != nil {
			t.Fatalf("loopback's connection %d was refused: %v", i, r)
		}
	}
	if first, second := q.takeConn(other), q.takeConn(other); first != nil || second != errFull {
		t.Errorf("the last connection got %v, and the next %v", first, second)
	}
	q.releaseConn(other)
	arcadetest.Eventually(t, "the address that left to be forgotten", func() bool {
		q.prune()
		return len(q.byNetwork) == 1 && q.byNetwork[client.Network(loopback)] != nil
	})
}

func TestNegativeLimitsAreRefused(t *testing.T) {
	t.Parallel()
	if _, err := New(Config{HostKeys: t.TempDir(), Limits: Limits{Idle: -1}}); err == nil {
		t.Error("a negative limit was taken")
	}
}

func TestProxyHeaders(t *testing.T) {
	t.Parallel()
	trusting, wary := serve(t, Config{Proxies: viaProxy}), serve(t, Config{})
	source := net.TCPAddrFromAddrPort(netip.MustParseAddrPort("198.51.100.7:1"))
	destination := net.TCPAddrFromAddrPort(netip.MustParseAddrPort("192.0.2.1:22"))
	for version := range byte(2) {
		header := proxyproto.HeaderProxyFromAddrs(version+1, source, destination)
		if version == 1 {
			expect.NoError(t, header.SetTLVs([]proxyproto.TLV{{Type: proxyproto.PP2_TYPE_NOOP, Value: make([]byte, 500)}}))
		}
		v := trusting.as(nil)
		v.Preamble = string(expect.Must(header.Format()))
		if got := whoIs(v); got.Addr.String() != "198.51.100.7" || got.Server.String() != "192.0.2.1:22" {
			t.Errorf("version %d: got %+v", version+1, got)
		}
	}
	wantTurnedAway(t, trusting.as(nil), errProxyHeader)
	if got := whoIs(wary.as(nil).From("198.51.100.7")); !got.Addr.IsLoopback() {
		t.Errorf("an unlisted peer was believed: %+v", got)
	}
}

func TestChannelsOnOneConnection(t *testing.T) {
	t.Parallel()
	conn := serve(t, Config{}).as(nil).Connect()
	var last gossh.Channel
	for range maxChannels {
		last = openChannel(t, conn)
	}
	if _, err := conn.NewSession(); err == nil || !strings.Contains(err.Error(), errChannels.Error()) {
		t.Errorf("one channel too many got %v", err)
	}
	last.Close()
	arcadetest.Eventually(t, "room for one more", func() bool {
		_, err := conn.NewSession()
		return err == nil
	})
}

func TestUnusedConnectionsAreDropped(t *testing.T) {
	t.Parallel()
	greet := func(text string) func(*fixture) {
		return func(f *fixture) {
			socket := expect.Must(net.Dial("tcp", f.addr))
			f.t.Cleanup(func() { socket.Close() })
			expect.Must(io.WriteString(socket, text))
		}
	}
	for name, test := range map[string]struct {
		config  Config
		connect func(*fixture)
		want    *refusal
	}{
		"silent":           {Config{Limits: Limits{Silence: brief}}, greet(""), errSilent},
		"half a header":    {Config{Limits: Limits{Silence: brief}, Proxies: viaProxy}, greet("PROX"), errSilent},
		"half a handshake": {Config{Limits: Limits{Handshake: brief}}, greet("SSH-2.0-x\r\n"), errHandshake},
		"no channel":       {Config{Limits: Limits{Handshake: 4 * brief}}, func(f *fixture) { f.as(nil).Connect() }, errSilent},
		"no command":       {Config{Limits: Limits{Handshake: 4 * brief}}, func(f *fixture) { openChannel(t, f.as(nil).Connect()) }, errSilent},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := serve(t, test.config)
			test.connect(f)
			f.waitRefusal(test.want)
			f.waitEmpty()
		})
	}
}

func TestIdlenessIsMeasuredByInput(t *testing.T) {
	t.Parallel()
	f := serve(t, Config{Limits: Limits{Idle: 4 * brief}, Handler: func(ctx context.Context, c *client.Client) error {
		go func() {
			for c.Terminal != nil && sleep(ctx, brief/10) {
				fmt.Fprint(c.Out, "\a") // the server's own writes do not count
			}
		}()
		return play(ctx, c)
	}})
	typist := f.as(nil).Script("cat")
	screen := f.as(nil).Screen("")
	screen.WaitText("size")
	arcadetest.Eventually(t, "the idle session to end", func() bool {
		typist.Write("key")
		typist.ReadLine()
		return screen.Restored()
	})
	if got := screen.End(); got.Err != client.ErrIdle.Error()+"\r\n" {
		t.Errorf("got %+v", got)
	}
	typist.Write("last")
	typist.ReadLine()
}

func TestKeepAlivesFindAVanishedClient(t *testing.T) {
	t.Parallel()
	f := serve(t, Config{Limits: Limits{KeepAlive: 2 * brief}})
	quiet := f.as(nil).Script("cat")
	conn, freeze := f.connectFreezable()
	execute(openChannel(t, conn), "deaf")
	f.waitSessions(2)
	freeze()
	f.waitRefusal(errGone)
	f.waitSessions(1)
	quiet.Write("still here")
	quiet.ReadLine()
}

func TestAClientThatStopsReadingIsDropped(t *testing.T) {
	t.Parallel()
	for name, stall := range map[string]func(*fixture){
		"its channel": func(f *fixture) { execute(openChannel(t, f.as(nil).Connect()), "spew") },
		"its socket": func(f *fixture) {
			conn, freeze := f.connectFreezable()
			var channels []gossh.Channel
			for range maxChannels { // together their windows outsize the socket's buffers
				channels = append(channels, openChannel(t, conn))
			}
			freeze()
			for _, channel := range channels {
				_, _ = channel.SendRequest("exec", false, gossh.Marshal(struct{ Command string }{"spew"}))
			}
		},
		"the end of its session": func(f *fixture) {
			conn, freeze := f.connectFreezable()
			channel := execute(openChannel(t, conn), "count")
			freeze()
			expect.NoError(t, channel.CloseWrite())
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := serve(t, Config{Limits: Limits{Stall: 2 * brief}})
			stall(f)
			f.waitRefusal(errStalled)
			f.waitEmpty()
		})
	}
}

func TestAFloodOfTinyPacketsStaysInTheSocket(t *testing.T) {
	t.Parallel()
	const packets = 140_000 // about 5 MiB on the wire, but far within the window
	resume := make(chan struct{})
	f := serve(t, Config{Handler: func(ctx context.Context, c *client.Client) error {
		if c.Command == "count" {
			<-resume
		}
		return play(ctx, c)
	}})
	channel := execute(openChannel(t, f.as(nil).Connect()), "count")
	go func() {
		for range packets {
			_, _ = channel.Write([]byte("x"))
		}
		_ = channel.CloseWrite()
	}()

	c := f.connections()[0]
	arcadetest.Eventually(t, "reading to stop", func() bool { return c.received.Load() > maxBacklog && c.throttled.Load() })
	whoIs(f.as(nil)) // others are served meanwhile
	if got := c.received.Load(); got > maxBacklog+3*meterStep {
		t.Errorf("the server read %d bytes ahead", got)
	}
	close(resume)
	if got := string(expect.Must(io.ReadAll(channel))); got != fmt.Sprint(packets) {
		t.Errorf("the session read %s bytes of %d", got, packets)
	}
}

func TestInputOnStandardErrorIsDiscarded(t *testing.T) {
	t.Parallel()
	channel := execute(openChannel(t, serve(t, Config{}).as(nil).Connect()), "count")
	defer time.AfterFunc(expect.Patience, func() { channel.Close() }).Stop()
	if _, err := channel.Stderr().Write(make([]byte, 2*maxBacklog)); err != nil {
		t.Errorf("it was kept, and filled the window: %v", err)
	}
}

func TestBytesArePaced(t *testing.T) {
	t.Parallel()
	const size = byteBurst + byteRate
	for command, transfer := range map[string]func(gossh.Channel){
		"spew": func(channel gossh.Channel) { expect.Must(io.CopyN(io.Discard, channel, size)) },
		"count": func(channel gossh.Channel) {
			expect.Must(channel.Write(make([]byte, size)))
			expect.NoError(t, channel.CloseWrite())
			expect.Must(io.ReadAll(channel))
		},
	} {
		t.Run(command, func(t *testing.T) {
			t.Parallel()
			conn := serve(t, Config{Proxies: viaProxy}).as(nil).From("198.51.100.1").Connect()
			defer conn.Close()
			began := time.Now()
			transfer(execute(openChannel(t, conn), command))
			if took := time.Since(began); took < time.Second*3/4 {
				t.Errorf("it took %v, though the last MiB should take a second", took)
			}
		})
	}
}

func TestALoginIsBoundedInBytes(t *testing.T) {
	t.Parallel()
	f := serve(t, Config{Gate: expect.Must(access.Open(access.Config{AllowFile: arcadetest.KeyFile(t)}))})
	if _, err := f.as(arcadetest.NewKey(t)).Named(strings.Repeat("u", maxLoginBytes*3/4)).Dial(); err == nil {
		t.Error("the login succeeded")
	}
	f.waitRefusal(errFlood)
}

func TestAHandlerCanKeepItsSessionAwake(t *testing.T) {
	t.Parallel()
	f := serve(t, Config{Limits: Limits{Idle: 2 * brief}, Handler: func(ctx context.Context, c *client.Client) error {
		for range 40 {
			if c.KeepAwake(); !sleep(ctx, brief/10) {
				return ctx.Err()
			}
		}
		fmt.Fprint(c.Out, "the game has ended")
		<-ctx.Done()
		return ctx.Err()
	}})
	if got := f.as(nil).Run("watch"); got.Out == "" || got.Err != client.ErrIdle.Error()+"\n" {
		t.Errorf("got %+v", got)
	}
}
