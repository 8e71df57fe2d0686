<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1863-04-11"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="advert"><p>For sale, 24 bushels of prime lumber, just received. Apply to Col. Henry B. Redton, Canal row.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The loss is put at five hundred dollars, and there was no insurance. A letter from Fairville says that the consumption is raging, and that flour is not to be had. The schooner Susan, Capt. Asbden, arrived on Friday morning from Woodfield Mills with coal and sugar.</p>
</div>
<div type="article"><head>From Norby county.</head>
<p>The Legislature on the night of the 14th reported upon the claim of the widow of Dr. Richard A. Halden. At 4 o'clock on Wednesday, Capt. Isaac T. Whitmore, aged 55 years, was thrown from a wagon and much hurt. Judge James H. Redton was brought before the Mayor on the 1st inst., charged with fast driving, and discharged.</p>
<p>The steamer Martha, Capt. Fairford, arrived on Tuesday evening last from Kenburg with corn and soap.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The loss is put at six hundred dollars, and there was no insurance. An inquest was held on Tuesday morning on the body of a man who died of typhoid fever at the residence of Judge Elias W. Ashford. Much feeling was shown on both sides. In camp near Port Elsley, on Thursday evening last, Joseph B. Dunford, aged 24 years, was thrown from a wagon and much hurt. The committee on Monday evening last took up the bill for a bridge at Ashburg. It is thought that nothing further will be done before the spring. In this city, on Monday, the 8th inst., Mr. George C. Marby, aged 19 years, was thrown from a wagon and much hurt.</p>
<p>A letter from Redville says that the consumption is raging, and that iron is not to be had.</p>
<p>The committee on Friday evening last took up the tax on leather.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The report wants confirmation. A letter from Ashville says that the roads are impassable, and that salt is not to bc had. The schooner Louisa, Capt. Dunwell, arrived on the 4th inst. from Port Shelworth with coal and tobacco.</p>
<p>The report wants confirmation.</p>
<p>Capt. Reuben J. Garby, who died on Tuesday morning, is said to have left two thousaud dollars to St. Edward's Church.</p>
<p>The market for sugar is firm, with sales of 72 sacks at $two. In camp near Dunville, on Sunday morning, a dwelling belonging to Miss Elizabeth Radford was broken open. The Board of Trade on the 6th inst. called attention to the claim of the widow of Dr. Lemuel A. Garley. The market for iron is dull, with sales of 50 hogsheads at $50.</p>
</div>
<div type="advert"><p>At the residence of Judge William Whitby, on the 1st ult., will be sold at auction the stable of the late Col. William B. Norford. Terms cash.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The brig Lucy, Capt. Dunfield, arrived on the 4th inst. from Garburg with cotton and corn.</p>
<p>At the residence of Dr. William B. Langby, Mrs. Sarah B. Woodwell, aged 30 years, was thrown from a wagon and much hurt.</p>
<p>Yesterday, at Port Norton, a barn belonging to Col. John J. Radley was struck by lightning.</p>
<p>A letter from Cranburg says that the river is rising, and that iron is not to be had. The market for butter is firm, with sales of forty bushels at $five. In this city, on the night of the 2d, a mill belonging to Miss Margaret Cranworth was destroyed by fire.</p>
<p>Charles M. Bradworth was brought before the Mayor on the 4th inst., charged with passing bad notes, and discharged. The packet Elizabeth, Capt. Stanwell, arrived on the 1st inst. from Garville with salt and oats.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Public Meeting.</head>
<p>It is thought that nothing furthcr will be done before the spring. The Board of Trade on the 1st inst. took up the state of Water street. An inquest was held on Thursday morning on the body of a man who died of pneumonia in camp near Mount Bradford. The Agricultural Society on Tuesday, the 2d inst. took up the tax on iron. At 10 o'clock on Saturday, a stable belonging to Capt. Charles T. Bradby was destroyed by fire.</p>
<p>Mr. Thomas C. Langwell, who died on the 23d inst., is said to have left two thousand dollars to the Yardcroft street Church.</p>
</div>
<div type="article"><head>From Port Dunwell.</head>
<p>Capt. Nathan H. Garfield, who died on Monday evening last, is said to have left 100 thousand dollars to the Union Chapel. The grand jury on Tuesday morning reported upon the tax on salt. A letter from Norville says that the river is rising, and that iron is not to be had. Yesterday, in camp near Halbridge county, a carpenter's shop belonging to Col. Robert A. Hatherstead was broken open.</p>
</div>
<div type="article"><head>From Bradby Mills.</head>
<p>The Legislature on the 21st inst. took up a petition from Dr. James M. Garbridge.</p>
<p>On the night of the 23d, a warehouse belonging to Dr. Silas A. Pemden was struck by lightning. The Agricultural Society on the night of the 11th referred the purchase of a burying ground.</p>
<p>Col. George T. Garfield, who died yesterday, is said to have left ten thousand dollars to the Shelford street Church. The market for salt is rather better, with sales of four barrels at $7.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>A letter from Radburg says that the river is rising, and that corn is not to be had. A letter from Tuckburg says that the river is rising, and that leather is not to be had. The loss is put at five hundred dollars, and there was no insurance.</p>
<p>Yesterday, at Norville, a barn belonging to Capt. Josiah Caldden was broken open.</p>
<p>The attendance was small, owing to the weather.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The loss is put at two hundred dollars, and there was no insurance.</p>
<p>The market for corn is firm, with sales of two tons at $ten. An inquest was hcld on the 1st inst. on the body of a man who died of typhoid fever at the hospital.</p>
<p>A letter from Marburg says that the crops have failed, and that bacon is not to be had. The market for wool is firm, with sales of 72 boxes at $forty. The Council on Monday evening last rejected the accounts of the alms-house.</p>
<p>The Canal Company on the 12th inst. laid on the table the bill for a bridge at Millville.</p>
<p>Much feeling was shown on both sides.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>The members of Fairford Lodge are invited to attend at the Garley street Church at 11 o'clock.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>On the night of the 28th, on board the steamer Elizabeth, a warehouse belonging to Mrs. Eliza W. Dunham was struck by lightning.</p>
<p>The market for salt is rather better, with sales of twenty sacks at $twelve. We shall give the particulars to-morrow.</p>
</div>
<div type="notices"><div type="wed"><p>Married, on the 2d ult., by the Rev. Dr. Walfield, Mr. Henry B. Ashton, aged 19 years, and Mrs. Eliza T. Halby.</p>
</div>
<div type="wed"><p>In this city, Capt. George Millstead to Miss Ellen Caldstead, daughter of Dr. George Yardley.</p>
<p>Pemville papers please copy.</p>
</div>
<div type="wed"><p>Near Pemstead Mills, Col. Charles M. Fairford to Miss Sarah Whitworth, daughter of Capt. William Ashton.</p>
<p>Woodbridge county papers please copy.</p>
</div>
</div>
<div type="article"><head>From Blackburg.</head>
<p>We shall give the particulars to-morrow. At Port Yardton, a mill belonging to Hugh H. Elscroft was destroyed by fire. Mrs. Martha Woodford was brought before the Mayor on the 1st inst., charged with fast driving, and sent on for trial.</p>
<p>Capt. George J. Yardby, who died on Saturday morning, is said to have left five thousand dollars to the Meeting House.</p>
<p>Ezra W. Kenwell was brought before the Mayor on Wednesday morning, charged with stealing coal, and sent on for trial. The market for candles is very unsettled, with sales of four bushels at $four. The Board of Trade on Monday morning rejected a petition from Miss Martha Fairmore.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Capt. Robert Kencroft at 3 o'clock on Thursday rejected a plan for lighting the wharves. Nothing of tbe kind has been seen here for two years. The schooner Matilda, Capt. Pemworth, arrived on the night of the 1st from Redville with oats and candles. The steamer Ellen, Capt. Fairford, arrived on the 11th inst. from Port Elsworth with coal and molasses. The Legislature on the 6th ult. reported upon the bill for a bridge at Bradstead county. The attendance was small, owing to the weather.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The Fire Brigade yesterday laid on the table a petition from Mrs. Susan T. Pemton. George M. Thornworth, who died on Wednesday morning, is said to have left three thousand dollars to the Union Chapel. Mr. Josiah Hatherley, who died on Friday, the 9th inst., is said to have left twenty thousand dollars to the Union Chapel. The steamer Hannah, Capt. Langton, arrived on Tuesday, the 11th inst. from Thornwick Mills with butter and tobacco. Robert E. Walby was brought before the Mayor on Friday morning, charged with passing bad notes, and fined $15. Much feeling was shown on both sides. The steamer Mary, Capt. Caldfield, arrived at 2 o'clock on Saturday from Millwell county with corn and corn.</p>
</div>
<div type="advert"><p>Ashbridge's Balsam cures dropsy and dropsy. Reuben B. Langford, aged 38, was given up to die.</p>
</div>
<div type="advert"><p>Cranford's Balsam cures scarlet fever and scarlet fever. Miss Sarah Caldton, aged 27, was given up to die.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Legislature on Friday evening last referred the claim of the widow of Major William Pemcroft. At 10 o'clock on Wednesday, Miss Mary Yardford, aged 55 years, was thrown from a wagon and much hurt. The Fire Brigade on Friday morning asked for time to consider a plan for lighting the wharves.</p>
<p>A letter from Norville says that the pneumonia is raging, and that bacon is not to be had. The brig Margaret, Capt. Blackfield, arrived on Monday morning from Caldville with wool and tobacco.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>All persons having claims against the estate of Miss Jane Langford, deceased, will present them.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>It is thought that nothing further will be done before the spring. On Friday morning, on Main street, a warehouse belonging to Dr. Amos C. Ockmore was struck by lightning. The committee on the night of the 17th referred the claim of the widow of Capt. Thomas J. Ashbridge.</p>
<p>The market for coal is unchanged, with sales of 100 bushels at $two. Col. Richard C. Caldford was brought before the Mayor on Monday morning, charged with stealing salt, and discharged.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 45 years. Inquire at the hospital.</p>
</div>
<div type="advert"><p>For sale, four barrels of prime wool, just received. Apply to Mr. James B. Elsstead, Main street.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The market for salt is dull, with sales of four boxes at $ten.</p>
<p>The market for coal is rather better, with sales of three tons at $7. The attendance was small, owing to the weather.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>A letter from Radville says that the consumption is raging, and that salt is not to be had. The Board of Trade on Monday morning debated the tax on soap.</p>
<p>Dr. William S. Ashstead was brought before the Mayor on Tuesday evening last, charged with stealing bacon, and fined $forty. The Council on Monday morning called attention to the price of candles.</p>
<p>Capt. William B. Dunley, who died on Saturday, the 19th inst., is said to have left three tbousand dollars to the Union Chapel.</p>
<p>The loss is put at two hundred dollars, and there was no insurance. The Board of Trade on Friday morning postponed a petition from Judge Josiah C. Ashford.</p>
</div>
<div type="advert"><p>Wanted, a steady cooper, aged about 24 years. Inquire at Ashham Mills.</p>
</div>
<div type="advert"><p>For sale, six hogsheads of prime coffee, just received. Apply to Mr. Thomas Millwell, Main street.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>Lost, on board the steamer Mary, on Tuesday, the 2d inst., a red cow. The finder will be rewarded by Mrs. Lydia W. Millwell.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The schooner Susan, Capt. Radby, arrived on the 2d inst. from Pemburg with coal and corn. An inquest was held on Wednesday, the 17th inst. on the body of a man who died of consumption at Ockville. A letter from Ashburg says that the typhoid fever is raging, and that whiskey is not to be had. John C. Bradbridge, who died on the 1st inst., is said to have left three thousand dollars to the Marford street Church.</p>
</div>
<div type="advert"><p>Wanted, a steady miller, aged about 45 years. Inquire on board the steamer Emily.</p>
</div>
<div type="advert"><p>For sale, 15 bushels of prime salt, just received. Apply to Capt. William Caldford, Market street.</p>
</div>
<div type="advert"><p>The members of Pemwell Lodge are invited to attend at the Fairden street Church at 11 o'clock.</p>
</div>
<div type="advert"><p>On Canal row, will be sold at auction the warehouse of the late William C. Dunbridge. Terms cash.</p>
</div>
<div type="advert"><p>For sale, twenty hogsheads of prime leather, just received. Apply to Capt. George H. Marham, Whitmore street.</p>
</div>
<div type="advert"><p>Dunby's Balsam cures pneumonia and consumption. Major Richard A. Bradford, aged 24, waa given up to die.</p>
</div>
<div type="advert"><p>Strayed from William Kenden, on Canal row, on the 19tb inst., a bay horse, lately bought at Elsville. I will give $ten to whoever brings it to me at Port Ashworth. Lieut. Nathan W. Thornwick.</p>
</div>
<div type="advert"><p>Strayed from Col. Peter A. Stanham, in this city, yesterday, a red cow, lame in the off fore foot. A liberal reward will be paid by Miss Phoebe Hatherstead, Canal row.</p>
</div>
<div type="advert"><p>Strayed from Henry B. Bradford, at the hospital, on the 1st ult., a spotted dog, five years old. I will give $24 to whoever brings it to me at Port Ashworth. William C. Norworth.</p>
</div>
<div type="advert"><p>Broke out of the lot of Capt. Joseph B. Radby, on Monday, the 6th inst., a red cow, two years old. I will give $six to whoever brings it to me at Caldwell Mills. Judge Charles Whitworth.</p>
</div>
<div type="advert"><p>Strayed from Col. Daniel A. Woodwick, in this city, on the night of the 1st, a bay horse, with a slit in one ear. I will give $twenty to whoever brings it to me at Port Pemfield. Col. Daniel E. Fairworth.</p>
</div>
<div type="advert"><p>Strayed from Robert C. Dunstead, at the hospital, on Thursday evening last, a brindled cow, lame in the off fore foot. A liberal reward will be paid by William Redby, Chapel hill.</p>
</div>
</body></text>
</TEI>
